left = 112.0
right = 70 + letter * name_width
width = int(larger(left + 520 + right, 60 + 1.1 * letter * heading_width))
height = int(larger(460, 130 + 24 * count))
eval choose_terminal

set lmargin at screen left / width
set rmargin at screen 1 - right / width
set tmargin at screen 1 - 52.0 / height
set bmargin at screen 76.0 / height

set label heading at screen 16.0 / width, 1 - 24.0 / height left
do for [i = 1:count] {
    level = 1 - (40.0 + 24 * i) / height
    set label "" at screen 1 - (right - 30) / width, level point linetype i pointtype shape(i) pointsize dot
    set label name[i] at screen 1 - (right - 44) / width, level left noenhanced
}

set logscale xy
set xrange [least_size / 1.15:most_size * 1.15]
set format x (most_size < 1e7 ? "%.0f" : "%g")
if (most_size / least_size <= 200) {
    set xtics (least_size, most_size)
    do for [power = 0:18] {
        do for [step in "1 2 5"] {
            tick = step * 10.0 ** power
            if (tick > least_size * 1.4 && tick < most_size / 1.4) { set xtics add (tick) }
        }
    }
}
set xlabel "size, N (log scale)"
set yrange [first_tick:last_tick]
eval "set ytics " . time_ticks
set label "time for one " . work . " (log scale)" at screen 20.0 / width, graph 0.5 center rotate by 90
set grid xtics ytics linestyle 100

plot for [i = 1:count] data index i - 1 using 1:2:3:4 with yerrorlines linetype i
