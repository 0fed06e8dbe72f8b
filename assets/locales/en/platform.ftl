### What the desktop or the browser reports.
