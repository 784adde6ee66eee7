# gnuplot {stem}.gp > {stem}.svg
# gnuplot -e png=1 {stem}.gp > {stem}.png
set encoding utf8

# In names, \ooo is a byte in octal: that keeps them from being run as commands.
{settings}
# Okabe and Ito's colours, which colour-blind readers can tell apart. The shapes differ too.
colour(i) = word("#0072B2 #D55E00 #009E73 #CC79A7 #E69F00 #56B4E9 #000000", (i - 1) % 7 + 1)
shape(i) = int(word("7 5 9 13 11 6 4 8 12 10", (i - 1) % 10 + 1))
dot = exists("png") ? 1.2 : 0.75
do for [i = 1:64] {
    set linetype i linecolor rgb colour(i) linewidth 1.5 pointtype shape(i) pointsize dot
}
grey = "#555555"
red = "#B2182B"

larger(a, b) = a > b ? a : b
smaller(a, b) = a < b ? a : b
letter = 8.6 # pixels for one character, with room to spare

# A script sets width and height, in pixels, and then says: eval choose_terminal
choose_terminal = 'if (exists("png")) { \
set terminal pngcairo noenhanced size 2 * width, 2 * height font "sans-serif,10" fontscale 2 linewidth 2 pointscale 2 \
} else { set terminal svg noenhanced size width, height font "sans-serif,14" background "white" }'

# Screen coordinates, from pixels right of and below the top left corner.
across(pixels) = 1.0 * pixels / width
down(pixels) = 1 - 1.0 * pixels / height

set style line 100 linecolor rgb "#dddddd" linewidth 1
set border 3 linecolor rgb grey
set tics nomirror out scale 0.6 textcolor rgb "#222222"
set errorbars 1.8
unset key
