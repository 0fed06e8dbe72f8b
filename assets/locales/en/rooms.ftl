### Rooms, ballots and the crowd report.
