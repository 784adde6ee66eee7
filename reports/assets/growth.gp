left = 112
top = 52
bottom = top + 340
width = int(larger(680, larger(32 + letter * heading_width, 64 + letter * name_width)))
height = bottom + 84 + 24 * |name|
eval choose_terminal

set lmargin at screen across(left)
set rmargin at screen across(width - 44)
set tmargin at screen down(top)
set bmargin at screen down(bottom)

set label heading at screen across(16), down(24) left
key_left = smaller(left, width - 24 - letter * name_width)
do for [i = 1:|name|] {
    set label "" at screen across(key_left - 16), down(bottom + 64 + 24 * i) \
        point linetype i pointtype shape(i) pointsize dot
    set label name[i] at screen across(key_left), down(bottom + 64 + 24 * i) left
}
if (exists("limit_note")) {
    do for [i = 1:|limit_note|] {
        limit = real(limit_time[i])
        set arrow from graph 0, first limit to graph 1, first limit nohead dashtype 2 linecolor rgb red
        # Limits that differ are seldom far apart, so their labels stand side by side.
        set label limit_note[i] at graph 0.02 + 0.24 * ((i - 1) % 4), first limit left offset 0, 0.5 \
            textcolor rgb red
    }
}

set logscale xy
set xrange [least_size / 1.15:most_size * 1.15]
commas(n) = n < 1000 ? sprintf("%d", n) : commas(n / 1000) . sprintf(",%03d", n % 1000)
size_name(size) = size < 1e8 ? commas(int(size)) : sprintf("%.3g", size)
set xtics (size_name(least_size) least_size, size_name(most_size) most_size)
steps = most_size / least_size <= 200 ? "1 2 5" : "1"
room = (1.0 * most_size / least_size) ** 0.12 # keeps a tick's label clear of those at the ends
do for [power = 0:18] {
    do for [step in steps] {
        tick = step * 10.0 ** power
        if (tick > least_size * room && tick < most_size / room) { set xtics add (size_name(tick) tick) }
    }
}
set label "size, N (log scale)" at graph 0.5, screen down(bottom + 50) center
set yrange [first_tick:last_tick]
eval "set ytics " . time_ticks
set label time_label . " (log scale)" at screen across(20), graph 0.5 center rotate by 90
set grid xtics ytics linestyle 100

# The fifth column is 0 for a measurement, 1 for the last one before a time-out, and 2 for the time-out.
plot for [i = 1:|name|] data index i - 1 using 1:($5 < 2 ? $2 : NaN):3:4 with yerrorlines linetype i, \
     for [i = 1:|name|] data index i - 1 using 1:($5 > 0 ? $2 : NaN) with lines linetype i dashtype 3, \
     for [i = 1:|name|] data index i - 1 using 1:($5 > 1 ? $2 : NaN) \
         with points linetype i pointtype 2 pointsize 1.6 * dot linewidth 2.5
