"""Results as people read them. Everything here works from results alone, with no framework and no spec."""
