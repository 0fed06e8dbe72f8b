### The site's loading page.
