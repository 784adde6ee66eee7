# Each grid is a panel.
key_pitch = 34 + letter * symbol_width
cell = larger(3, smaller(24, 200 / side))
panel = cell * side
pitch = int(larger(panel, letter * larger(name_width, note_width)) + 24)
per_line = smaller(|name|, larger(1, 720 / pitch))
lines = (|name| + per_line - 1) / per_line
line_height = cell * tallest + 66
width = int(larger(larger(8 + per_line * pitch, 32 + letter * heading_width), 32 + |symbol| * key_pitch))
height = 84 + lines * line_height
eval choose_terminal

# The plot is the whole picture, measured in pixels.
set margins at screen 0, at screen 1, at screen 0, at screen 1
set xrange [0:width]
set yrange [height:0]
unset border
unset tics
left(i) = 16 + pitch * ((int(i) - 1) % per_line)
top(i) = 92 + line_height * ((int(i) - 1) / per_line)
paint(k) = is_numeric ? word("#F7FBFF #DEEBF7 #C6DBEF #9ECAE1 #6BAED6 #4292C6 #2171B5 #08519C #08306B #041A3D", k) : \
    word("#0072B2 #E69F00 #009E73 #CC79A7 #56B4E9 #D55E00 #F0E442 #000000 #999999 #DDDDDD", k)

set label heading at 16, 24 left
do for [i = 1:|name|] {
    set label name[i] at left(i), top(i) - 34 left
    set label note[i] at left(i), top(i) - 14 left textcolor rgb grey
}
do for [k = 1:|symbol|] {
    x = 16 + (k - 1) * key_pitch
    set object rectangle from x, height - 31 to x + 14, height - 17 fillcolor rgb paint(k) fillstyle solid border rgb grey
    set label symbol[k] at x + 20, height - 24 left
}

# The columns are: panel, symbol, row, and the two ends of a run of equal cells. Thick lines keep the SVG small,
# but the PNG terminal skews their ends, so it gets boxes.
if (exists("png")) {
    plot for [k = 1:|symbol|] data every ::0::0 using (0):($2 == k ? 0 : NaN): \
        (left($1) + cell * $4):(left($1) + cell * $5):(top($1) + cell * $3):(top($1) + cell * ($3 + 1)) \
        with boxxyerror fillstyle solid border linewidth 0.3 linecolor rgb paint(k)
} else {
    plot for [k = 1:|symbol|] data using (left($1) + cell * $4):($2 == k ? top($1) + cell * ($3 + 0.5) : NaN) \
        with lines linewidth cell linecolor rgb paint(k)
}
