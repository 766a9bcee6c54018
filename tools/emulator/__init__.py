"""A Pico on rp2040js, driven from Python in emulated time. docs/emulator.md has an example."""
