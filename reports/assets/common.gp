# gnuplot {stem}.gp > {stem}.svg
# gnuplot -e png=1 {stem}.gp > {stem}.png
set encoding utf8

# Times are in nanoseconds. In names, \ooo is a byte in octal: that keeps them from being run as commands.
{settings}
# Okabe and Ito's colours, which colour-blind readers can tell apart. The shapes differ too.
colour(i) = word("#0072B2 #D55E00 #009E73 #CC79A7 #E69F00 #56B4E9 #000000", (i - 1) % 7 + 1)
shape(i) = int(word("7 5 9 13 11 6 4 8 12 10", (i - 1) % 10 + 1))
dot = exists("png") ? 1.2 : 0.75
do for [i = 1:count] {
    set linetype i linecolor rgb colour(i) linewidth 1.5 pointtype shape(i) pointsize dot
}

larger(a, b) = a > b ? a : b
letter = 8.6 # pixels for one character, with room to spare
time_ticks = '("1 ns" 1, "10 ns" 1e1, "100 ns" 1e2, "1 µs" 1e3, "10 µs" 1e4, "100 µs" 1e5, "1 ms" 1e6, \
"10 ms" 1e7, "100 ms" 1e8, "1 s" 1e9, "10 s" 1e10, "100 s" 1e11, "1000 s" 1e12)'
first_tick = 0.999 * 10.0 ** floor(log10(least_time / 1.05))
last_tick = 1.001 * 10.0 ** ceil(log10(most_time * 1.05))
time_label = "time for one " . work . " (log scale; median and 95% interval)"

# Uses width and height.
choose_terminal = 'if (exists("png")) { \
set terminal pngcairo noenhanced size 2 * width, 2 * height font "sans-serif,10" fontscale 2 linewidth 2 pointscale 2 \
} else { set terminal svg noenhanced size width, height font "sans-serif,14" background "white" }'

set style line 100 linecolor rgb "#dddddd" linewidth 1
set border 3 linecolor rgb "#555555"
set tics nomirror out scale 0.6 textcolor rgb "#222222"
set errorbars 1.8
unset key

