//! Whole runs of the program, on the memory host and a clock that the test sets.

mod analyse;
mod blocks;
mod coach;
mod disk_faults;
mod fair_and_graded;
mod help;
mod home;
mod keeping;
mod keyboard;
mod menus;
mod merging;
mod mines;
mod play;
mod practice;
mod records;
mod review;
mod rig;
mod samples;
mod settings_file;
mod settings_screen;
mod training;
mod training_files;
mod viewer;
mod why_lost;
