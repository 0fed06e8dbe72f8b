### The menu, the set-up step and Settings.

## The set-up's clock

setup-clock = Clock
setup-clock-none = None
setup-clock-custom = Other
setup-clock-minutes = { $minutes } min
# $increment is the seconds that each turn adds.
setup-clock-with-increment = { $minutes } + { $increment }
setup-minutes-each = { $count } min each
setup-fewer-minutes = Fewer min each
setup-more-minutes = More min each
# $count is the seconds that each turn adds.
setup-increment = { $count } s a turn
setup-less-increment = Fewer s a turn
setup-more-increment = More s a turn
