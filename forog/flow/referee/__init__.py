"""What a referee would see to: fair play, and the clocks."""
