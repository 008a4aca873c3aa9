### A level of Endless or a daily is named with any adjective and any place: "Misty Lantern".

# Where the two must agree, give each place a .gender, give each adjective a form of that name, and
# write: { $place } { FORM($adjective, FORM($place, "gender")) }
line_generated_name = { $adjective } { $place }

line_adjective-Amber = Amber
line_adjective-Autumn = Autumn
line_adjective-Copper = Copper
line_adjective-Crooked = Crooked
line_adjective-Distant = Distant
line_adjective-Drowsy = Drowsy
line_adjective-Emerald = Emerald
line_adjective-Forgotten = Forgotten
line_adjective-Frosted = Frosted
line_adjective-Gilded = Gilded
line_adjective-Hidden = Hidden
line_adjective-Hollow = Hollow
line_adjective-Indigo = Indigo
line_adjective-Ivory = Ivory
line_adjective-Midnight = Midnight
line_adjective-Misty = Misty
line_adjective-Mossy = Mossy
line_adjective-Painted = Painted
line_adjective-Quiet = Quiet
line_adjective-Restless = Restless
line_adjective-Saffron = Saffron
line_adjective-Silver = Silver
line_adjective-Sunken = Sunken
line_adjective-Winding = Winding

line_place-Mosaic = Mosaic
line_place-Pavement = Pavement
line_place-Terrace = Terrace
line_place-Landing = Landing
line_place-Manor = Manor
line_place-Lodge = Lodge
line_place-Gallery = Gallery
line_place-Inn = Inn
line_place-Hive = Hive
line_place-Comb = Comb
line_place-Causeway = Causeway
line_place-Apiary = Apiary
line_place-Cloister = Cloister
line_place-Piazza = Piazza
line_place-Garden = Garden
line_place-Court = Court
line_place-Orbit = Orbit
line_place-Wheel = Wheel
line_place-Dial = Dial
line_place-Halo = Halo
line_place-Quilt = Quilt
line_place-Fields = Fields
line_place-Sampler = Sampler
line_place-Parquet = Parquet
line_place-Window = Window
line_place-Lantern = Lantern
line_place-Prism = Prism
line_place-Skylight = Skylight
line_place-Nest = Nest
line_place-Casket = Casket
line_place-Warren = Warren
line_place-Locket = Locket
line_place-Maze = Maze
line_place-Tangle = Tangle
line_place-Thicket = Thicket
line_place-Knot = Knot
