left = 24 + letter * name_width
right = 30 + letter * note_width
width = int(larger(left + 520 + right, 60 + 1.1 * letter * heading_width))
height = 146 + 36 * count
eval choose_terminal

set lmargin at screen left / width
set rmargin at screen 1 - right / width
set tmargin at screen 1 - 70.0 / height
set bmargin at screen 76.0 / height

set label heading at screen 16.0 / width, 1 - 24.0 / height left
do for [i = 1:count] {
    set label name[i] at screen (left - 10) / width, first i right noenhanced
    set label note[i] at screen 1 - (right - 16) / width, first i left noenhanced
}
set arrow from floor_time, graph 0 to floor_time, graph 1 nohead dashtype 2 linecolor rgb "#555555"
set label floor_note at floor_time, screen 1 - 58.0 / height center textcolor rgb "#555555"

set logscale x
set xrange [first_tick:last_tick]
eval "set xtics " . time_ticks
set xlabel time_label
set yrange [count + 0.5:0.5]
set ytics 1 format "" scale 0
set grid xtics ytics linestyle 100

plot for [i = 1:count] data every ::i - 1::i - 1 using 2:1:3:4 with xerrorbars linetype i
