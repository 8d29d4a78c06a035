"""Scenes. Each kind is one module or folder, with a subclass of `stage.Stage`."""
