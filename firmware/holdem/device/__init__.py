"""Keys, sound, power and saves: logic over the drivers, with no knowledge of poker."""
