mod gacrux;
mod knockout;
mod larger_tables;
mod round_robin;
mod scoring;
mod simulation;
mod swiss;
