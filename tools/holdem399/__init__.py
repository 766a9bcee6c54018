"""The `holdem399` command: simulate, run, flash and build the firmware."""
