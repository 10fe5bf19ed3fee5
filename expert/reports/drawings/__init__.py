"""One module for each family of plots. Each has `draw(figure, plot)`, and sets the figure's size."""
