left = 24 + letter * name_width
right = 30 + letter * note_width
width = int(larger(left + 440 + right, 32 + letter * heading_width))
height = 146 + 36 * |name|
eval choose_terminal

set lmargin at screen across(left)
set rmargin at screen across(width - right)
set tmargin at screen down(70)
set bmargin at screen down(height - 76)

set label heading at screen across(16), down(24) left
do for [i = 1:|name|] {
    set label name[i] at screen across(left - 10), first i right
    set label note[i] at screen across(width - right + 16), first i left
}
set arrow from floor_time, graph 0 to floor_time, graph 1 nohead dashtype 2 linecolor rgb grey
set label floor_note at floor_time, screen down(58) center textcolor rgb grey
if (exists("limit_note")) {
    set label limit_note at first_limit, screen down(58) center textcolor rgb red
}

set logscale x
set xrange [first_tick:last_tick]
eval "set xtics " . time_ticks
set xlabel time_label . " (log scale; median and 95% interval)"
set yrange [|name| + 0.5:0.5]
set ytics 1 format "" scale 0
set grid xtics ytics linestyle 100

plot data using ($5 > 0 ? $5 : NaN):($1 - 0.5):(0):(1) with vectors nohead dashtype 2 linecolor rgb red, \
     data using ($6 > 0 ? $2 : NaN):1 with points pointtype 2 pointsize 1.6 * dot linewidth 2.5 linecolor rgb red, \
     for [i = 1:|name|] data every ::i - 1::i - 1 using ($6 > 0 ? NaN : $2):1:3:4 with xerrorbars linetype i
