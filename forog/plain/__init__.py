"""Line mode, for screen readers and scripts."""
