### The lessons of the three courses.
