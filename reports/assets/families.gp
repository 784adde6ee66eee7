# Names of solutions stand level if they fit over their columns, and otherwise slant.
is_level = |name| * letter * name_width <= 640
column = larger(84, is_level ? 12 + letter * name_width : 0)
row = 24
left = 26 + letter * family_width
top = 52 + (is_level ? 24 : 20 + 0.5 * letter * name_width)
right = left + column * |name|
bottom = top + row * |family|
overhang = is_level ? 0 : 0.87 * letter * name_width - column / 2
width = int(larger(larger(right + larger(16, overhang), 440), 32 + letter * heading_width))
height = int(bottom + 122)
eval choose_terminal

set lmargin at screen across(left)
set rmargin at screen across(right)
set tmargin at screen down(top)
set bmargin at screen down(bottom)
unset border
unset xtics
unset ytics
set xrange [0.5:|name| + 0.5]
set yrange [|family| + 0.5:0.5]

set label heading at screen across(16), down(24) left
do for [i = 1:|name|] {
    if (is_level) {
        set label name[i] at first i, screen down(top - 14) center
    } else {
        set label name[i] at first i, screen down(top - 10) left rotate by 30
    }
}
do for [i = 1:|family|] {
    set label family[i] at screen across(left - 10), first i right
}

# The third column is the logarithm, to base 2, of the time over that solution's median.
set palette defined (-1 "#92C5DE", 0 "#F7F7F7", 1 "#EF8A62") maxcolors 33
set cbrange [-reach:reach]
set cbtics (sprintf("1/%d", 2 ** reach) -reach, "1×" 0, sprintf("%d×", 2 ** reach) reach) scale 0 offset 0, 0.3
set colorbox horizontal user origin screen across(32), down(bottom + 34) size screen across(300), 14.0 / height noborder
set label "Colour: the time over that solution's median." at screen across(16), down(bottom + 78) left textcolor rgb grey
set label "Outline: its worst family." at screen across(16), down(bottom + 100) left textcolor rgb grey

# The fifth column is 1 for a worst family, and the sixth for a time-out.
gap_x = 1.0 / column
gap_y = 1.0 / row
plot data using 1:2:(0.5 - gap_x):(0.5 - gap_y):3 with boxxyerror fillstyle solid noborder linecolor palette, \
     data using ($6 > 0 ? $1 : NaN):2:(0.5 - gap_x):(0.5 - gap_y) with boxxyerror fillstyle solid noborder linecolor rgb red, \
     data using ($5 > 0 ? $1 : NaN):2:(0.5 - gap_x):(0.5 - gap_y) with boxxyerror fillstyle empty linewidth 1.5 linecolor rgb "black", \
     data using ($6 > 0 ? NaN : $1):2:4 with labels textcolor rgb "black", \
     data using ($6 > 0 ? $1 : NaN):2:4 with labels textcolor rgb "white"
