"""What is played at the front, which belongs to a group and to no player."""
