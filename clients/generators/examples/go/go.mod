module example.org/parlor/play

go 1.23

require example.org/parlor/client v0.0.0

replace example.org/parlor/client => ./client
