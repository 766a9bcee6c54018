"""What is frozen in. GAME_DIR has firmware/ as it is written, and the ssd1306 package."""

module("_boot.py", base_path="$(BOARD_DIR)")
module("rp2.py", base_path="$(PORT_DIR)/modules")  # PIO, for a builder's own drivers
freeze("$(GAME_DIR)")
