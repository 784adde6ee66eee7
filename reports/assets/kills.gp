# A cell for each test and solution. The names of solutions slant if they do not fit over their columns.
is_level = |name| * letter * name_width <= 640
cell_width = larger(52, is_level ? 12 + letter * name_width : 0)
cell_height = 24
left = 26 + letter * test_name_width
top = 76 + (is_level ? 0 : 0.5 * letter * name_width)
right = left + cell_width * |name|
bottom = top + cell_height * |test_name|
overhang = is_level ? 0 : 0.87 * letter * name_width
width = int(larger(right + 16 + overhang, 32 + letter * larger(heading_width, 46)))
height = int(bottom + 48)
eval choose_terminal

set margins screen across(left), screen across(right), screen down(bottom), screen down(top)
unset border
unset tics
set xrange [0.5:|name| + 0.5]
set yrange [|test_name| + 0.5:0.5]

set label heading at screen across(16), down(24) left
set label "A pale cell is a test that the solution passes." at screen across(16), down(bottom + 26) left textcolor rgb grey
do for [i = 1:|name|] {
    if (is_level) {
        set label name[i] at first i, screen down(top - 14) center
    } else {
        set label name[i] at first i, screen down(top - 10) left rotate by 30
    }
}
do for [i = 1:|test_name|] {
    set label test_name[i] at screen across(left - 10), first i right
}

passes(verdict) = verdict eq "AC" || verdict eq "OK"
fill(verdict) = passes(verdict) ? 0xEEEEEE : verdict eq "WA" ? 0xB2182B : verdict eq "TLE" ? 0x0072B2 : 0x555555
plot data using 1:2:(0.5 - 1.0 / cell_width):(0.5 - 1.0 / cell_height):(fill(strcol(3))) \
         with boxxyerror fillstyle solid noborder linecolor rgb variable, \
     data using 1:2:(passes(strcol(3)) ? "" : strcol(3)) with labels textcolor rgb "white"
