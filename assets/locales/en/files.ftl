### Reading and writing games, backups and PDN.
