# A log scale of nanoseconds that holds least_time and most_time. If it is long, every other tick has a label.
first_power = floor(log10(least_time / 1.05))
last_power = ceil(log10(most_time * 1.05))
first_tick = 0.999 * 10.0 ** first_power
last_tick = 1.001 * 10.0 ** last_power
tick_name(power) = power < 0 || power > 12 ? sprintf("1e%d ns", power) : power == 12 ? "1000 s" : \
    sprintf("%d %s", 10 ** (power % 3), word("ns µs ms s", power / 3 + 1))
is_named(power) = last_power - first_power <= 7 || power % 2 == 1
time_ticks = "("
do for [power = first_power:last_power] {
    time_ticks = time_ticks . sprintf('"%s" 1e%d%s', is_named(power) ? tick_name(power) : "", power, \
                                      power < last_power ? ", " : ")")
}
