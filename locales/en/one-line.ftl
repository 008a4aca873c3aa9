## Home and the map

line_pitch = Touch every dot and shape without lifting your finger.
line_standing = Level { $level } of { $last } · { $chapter }
line_standing_beside = Level { $level } · { $chapter }
line_all_solved = All { $count } levels solved. Endless has more.
line_levels = Map
line_back_to_map = Back to the map
line_map_chapters = Chapters
line_side_chapter = Side chapter
line_opens_after = Opens after level { $level }
line_map_stop =
    { $state ->
        [locked] { $chapter }, locked
       *[open] { $chapter }, { $solved } of { $count } solved
    }
line_daily = Daily
line_endless = Endless
line_editor = Editor
line_my_levels = My levels
line_other_ways = More ways to play
line_front_daily = One level a day
line_front_daily_begun = Begun today
line_front_daily_solved = Solved today
line_front_endless = Always a new level
line_front_mine =
    { $count ->
        [0] None saved yet
       *[other] { $count } saved
    }
line_progress_none = Win a level, and your way through the chapters shows here.
line_solved_count = { $solved } of { $count } solved
line_solved_meter = Levels solved
line_chapter_score = { $solved } of { $count }
line_play_level = Play level { $level }
line_tile =
    { $state ->
        [locked] Level { $level } { $name }, locked
        [solved] Level { $level } { $name }, solved
       *[open] Level { $level } { $name }, open
    }

## The campaign

line_chapter =
    { $chapter ->
       *[first-lines] First Lines
        [doors] Rooms and Doors
        [tiles] Tiles
        [honeycomb] Honeycomb
        [courtyards] Courtyards
        [rings] Rings
        [patchwork] Patchwork
        [glass] Stained Glass
        [nests] Nests
        [labyrinth] The Labyrinth
        [numbers] Numbers
        [keys] Keys
        [currents] Currents
        [crossroads] Crossroads
        [clockwork] Clockwork
        [whirlpools] Whirlpools
        [orrery] The Orrery
    }
line_chapter_idea =
    { $chapter ->
       *[first-lines] Touch every dot, pass through each shape once, and keep off the red.
        [doors] Cross a room as often as you like, but each door only once.
        [tiles] Shapes that touch make a maze. Leave no tile behind.
        [honeycomb] The line must finish in the marked shape, so plan from the end.
        [courtyards] Open ground is never spent. Come back to it, and leave another way.
        [rings] Go all the way round, and you cut the inside off from the outside.
        [patchwork] A long shape has many neighbours, and can join only two of them.
        [glass] No start is marked. Find the ends before you begin.
        [nests] A door inside a shape is still inside it. Finish each shape before you leave it.
        [labyrinth] Everything at once, and hardly a line to spare.
        [numbers] Take the numbers in order, and steer clear of those still to come.
        [keys] A gate is a wall until you have touched its key.
        [currents] Cross the arrows only the way they point.
        [crossroads] A shape with two rings wants two visits.
        [clockwork] Numbers and keys: the order decides which gates are open.
        [whirlpools] Arrows and second visits: find the way round to come back.
        [orrery] Numbers, keys, arrows and second visits, all turning together.
    }
line_lesson =
    { $level ->
        [1] Drag one line from the ring, through the square, to the other dot.
        [2] Never touch the red.
        [3] Go into every shape, but into none twice.
        [4] Once you are across, there is no way back.
        [5] Leave this shape, and you cannot come back into it.
        [6] Cross by one bridge, and finish on the other.
        [7] A room with one door is a place to end.
        [8] Step straight from one shape into the next.
        [9] Finish outside before you go in.
        [10] Take it slowly. There is no clock.
        [11] Open ground can be crossed again and again.
       *[12] Find the whole route before you draw.
    }
line_level = Level { $level }
line_level_title = { $level }. { $name }
line_locked = This is locked until you solve level { $level }.
line_locked_beside = Three levels of a side chapter are open at a time. Solve any of them to open another.
line_chapter_damaged = Could not read the levels of { $chapter }. Your progress is safe.
line_new_branch = New side chapter: { $chapter }
line_next_level = Next level
line_next_chapter = Next chapter
line_ending = The ending
line_ending_title = The end of the line
line_ending_picture = One line through every chapter
line_ending_heading = Not one line too many
line_ending_text = You began with two dots and a square, and have just drawn your way out of the labyrinth. That was the last page of the book, but there is no last level.
line_ending_endless = Play Endless
line_ending_daily = Today’s level
line_ending_editor = Make your own

## The picture of a win

line_picture = Picture
line_pictures_of = Pictures of { $chapter }
line_picture_of = The line that won { $name }
line_picture_none = Win this level, and its picture is kept here.
line_picture_share = Share
line_picture_save = Save
line_picture_previous = Previous picture
line_picture_next = Next picture
line_picture_failed = This browser could not make the picture. Your win is safe.

## Endless and the daily

line_endless_intro = Every level is made just for you, and proven to have a solution.
line_endless_name =
    { $difficulty ->
        [1] Gentle
        [2] Easy
        [3] Tricky
        [4] Hard
       *[5] Fiendish
    }
line_endless_promise =
    { $difficulty ->
        [1] Most careful lines win.
        [2] One wrong turn to spot.
        [3] Look before you draw.
        [4] Plan the whole route.
       *[5] Hardly any line wins.
    }
line_wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
line_getting_ready = Getting the level ready…
line_none_made = No level could be made this time. Your progress is safe.
line_daily_too_early = That day has not come yet.
line_daily_today = Play today’s level

## Playing

line_board = Board. Arrow keys move the pen, Space puts it down and lifts it, and L looks around.
line_difficulty = Difficulty { $difficulty } of 5
line_goal_dots = Touch every dot with one line.
line_goal_shapes = Pass through each shape once.
line_goal_shapes_final = Pass through each shape once. End in the chequered one.
line_goal_both = Touch every dot, and pass through each shape once.
line_goal_both_final = Touch every dot, visit each shape once, and end in the chequered one.
line_goal_several_rules = Touch every dot and visit every shape. How to play explains each sign.
line_dots =
    { $count ->
        [one] { $count } dot
       *[other] { $count } dots
    }
line_shapes =
    { $count ->
        [one] { $count } shape
       *[other] { $count } shapes
    }
# $things is a list, such as "2 dots and 1 shape", of $count things in all.
line_left =
    { $count ->
        [0] Nothing left
       *[other] { $things } left
    }
line_left_spoken =
    { $count ->
        [0] Nothing left.
       *[other] { $things } left.
    }
line_missed = That line missed { $things }.
line_touched_red = That line touched red.
line_went_back = That line went back into a shape.
line_left_final = That line left the shape it must end in.
line_left_board = That line left the board.
line_out_of_order = That number came too early.
line_closed_gate = That gate needs its key first.
line_wrong_way = That line went against an arrow.
line_third_visit = That shape takes only two visits.
line_start_again = Touch the board to start again.
line_step_back_or_start_again = Step back, or touch to start again.
line_start_again_by_keys = Backspace steps back, and Space starts again.
line_hopeless_start = No line can win from that start.
line_won = Solved in one line.
line_resting = Carry on from the tip, or step back.
line_lift = Lift to finish.
line_away_from_tip = Carry on from the tip of the line, or press Restart.
line_relaxed_on = Relaxed: lift your finger, carry on from the tip, and step back.
line_relaxed_off = Lifting your finger now ends the line.
line_restart = Restart
line_step_back = Step back
line_options = Options
line_skip = Skip this level
line_edit_copy = Edit a copy
line_all_settings = All settings
line_solved = Solved
line_play_again = Play again
line_settings_drawing = Drawing
line_relaxed = Relaxed
line_relaxed_hint = Lift your finger, carry on from the tip, and step back
line_raised = Draw above the finger
line_raised_hint = So that your thumb does not hide the tip

## A first visit. Each fits in two short lines.

line_first_press = Press on the dot in the ring, and hold.
line_first_shape = Keep holding, and draw into the square.
line_first_dot = Now draw on to the other dot.
line_first_lift = That is everything. Let go!

## The result

line_stat_tries = Tries
line_stat_hints = Hints
line_stat_chapter = Chapter
line_compared_first = That is the result to beat on this level.
# $result is such as "2 tries, no hints".
line_compared_new_best = A new best here. It was { $result }.
line_compared_equal = That equals your best here.
# $result is such as "2 tries, no hints".
line_compared_best = Your best here is { $result }.
line_compared_run =
    { $count ->
        [one] { $count } level at the first try, with no hints.
       *[other] { $count } levels in a row at the first try, with no hints.
    }
# $tries may be a fraction, such as 2.5.
line_compared_under =
    { $tries ->
        [one] Under your average of { $tries } try at this difficulty.
       *[other] Under your average of { $tries } tries at this difficulty.
    }
# $tries may be a fraction, such as 2.5.
line_compared_average =
    { $tries ->
        [one] You average { $tries } try at this difficulty.
       *[other] You average { $tries } tries at this difficulty.
    }

## Hints

line_hint = Hint
line_hint_next = Next hint
line_hint_line = Show line
line_hint_hide = Hide hint
line_hint_waiting = Thinking…
line_hint_none = There is no hint: no winning line was found for this level.
line_hint_start = Start at the ring.
line_hint_can_win = So far, your route is right.
line_hint_avoid = So do not go there yet.
line_hint_lost = That line was lost there.
line_hint_set_off = Set off this way.
line_hint_go_on = Go on this way.
line_hint_wrong_turn = Go this way instead.
line_hint_wrong_start = Start here instead.
line_hint_trace = Trace this line to win.
line_hint_trace_on = Carry on from the tip, and trace this line to win.

## The reason for a hint. One of the sentences above follows it, and both must fit in three short lines.

line_why_one_door = This room has one door, so the line must start or end here.
line_why_one_neighbour = This shape has one way in, so the line must start or end here.
line_why_only_start = This is a dead end, and the line must end elsewhere.
line_why_two_neighbours = This shape has only two ways in, so a line through it uses both.
line_why_ends_in_final = The line must end in the chequered shape, so save a way to it.
line_why_lowest_number_first = This number comes first, so reach it before the others.
line_why_key_before_gate = This gate is shut until you have its key, so fetch the key first.
line_why_no_way_back = These arrows allow no way back, so think before you cross.
line_why_leave_and_return = This shape wants two visits, so keep a way back to it.
line_why_shapes_are_spent = A shape closes behind you, so leave nothing that it would cut off.
line_why_nothing_is_spent = Nothing closes behind you here, so any order will do.
line_why_cut_off = From the mark, there is no way to what is outlined.
line_why_two_ends = From the mark, two dead ends are left, and a line has one end.
line_why_final_too_soon = The chequered shape cannot be left, so it must come last.
line_why_key_out_of_reach = From the mark, the key to this gate is out of reach.
line_why_number_out_of_reach = From the mark, this number cannot be reached in its turn.
line_why_behind_arrows = From the mark, arrows bar the way to what is outlined.
line_why_no_second_visit = From the mark, this shape cannot get both its visits.
line_why_no_way_on = From the mark, every way on leaves something out.
line_why_no_trap = There is no trap in sight.

## The board in words. Distances are in steps of the keyboard's pen.

line_mark_at = The mark is { $way }.
line_pen_down = Pen down.
line_pen_up = Pen up.
line_on_red = On red.
line_on_open_ground = On open ground.
line_in_shapes = In { $shapes }.
line_thing_edge = the edge of the board
line_thing_red = red
line_thing_dot = a dot
line_thing_number = dot number { $order }
line_thing_key = key { $key }
line_thing_numbered_key = dot number { $order }, which is key { $key }
line_thing_early = { $dot }, whose turn has not come
line_thing_gate = the closed gate of key { $key }
line_thing_arrow_with = an arrow that points this way
line_thing_arrow_against = an arrow that points against you
line_thing_twice =
    { $left ->
        [0] { $shape }, on its second visit
        [1] { $shape }, which wants one more visit
       *[2] { $shape }, which wants two visits
    }
line_thing_shape =
    { $kind ->
        [final] final shape { $number }
       *[plain] shape { $number }
    }
line_thing_spent =
    { $kind ->
        [final] spent final shape { $number }
       *[plain] spent shape { $number }
    }
line_thing_way_out =
    { $kind ->
        [final] the way out of final shape { $number }
       *[plain] the way out of shape { $number }
    }
line_up = Up
line_right = Right
line_down = Down
line_leftwards = Left
line_touching = { $heading }: { $thing }.
line_sighting =
    { $steps ->
        [one] { $heading }: { $thing } in { $steps } step.
       *[other] { $heading }: { $thing } in { $steps } steps.
    }
line_steps_up = { $steps } up
line_steps_right = { $steps } right
line_steps_down = { $steps } down
line_steps_left = { $steps } left
line_steps_none = here
line_nearest = Nearest is { $thing }, { $way }.
line_nearest_none = Nothing is left: lift the pen to finish.
line_route_point = It is { $start }.
line_route = It begins { $start }, and goes { $legs }.
line_route_then = { $before }, then { $next }

## How to play

line_rule_dots = Draw one line that touches every dot, then lift. It may cross itself.
line_rule_shapes = Visit every shape once. When you leave it, it is coloured in and closed.
line_rule_red = Never touch red.
line_rule_final = If a shape is chequered, the line must end in it.
line_rule_order = Touch numbered dots in rising order. Touching one early breaks the line.
line_rule_gate = A gate is red until you touch the key with the same sign.
line_rule_twice = Visit a shape with two rings twice: leave it, and come back.
line_rule_one_way = Cross a row of arrows only the way they point.
line_rule_more = Pull back along the line to erase it. A dashed ring suggests where to start. A slight wobble over the edge of a shape is forgiven.
line_keys_arrows = Arrows
line_keys_shift_arrows = Shift + arrows
line_keys_diagonal = Home, End, Page Up, Page Down
line_keys_pen = Space or Enter
line_keys_backspace = Backspace
line_move_pen = Move the pen
line_move_pen_a_little = Move it a little
line_move_pen_diagonally = Move it diagonally
line_toggle_pen = Put the pen down, or lift it
line_look_around = Look around
