//! What every Sweepstack frontend shares.
