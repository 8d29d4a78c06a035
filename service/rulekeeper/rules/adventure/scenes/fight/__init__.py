"""Fights: initiative, with blows, healing and two sides."""
