"""Real servers on loopback, with players and a stand-in for LINE that cost little time."""
