"""The parts that every screen is made of: type, materials, icons, menus and pages."""
