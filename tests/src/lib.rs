//! Drives the built programs from outside: in a pseudo-terminal and under Xvfb.
