chess_found_checkmate = 将杀。
chess_found_stalemate = 这是逼和，对局以和棋结束。
chess_found_too_few_pieces = 剩余子力不足以将杀，和棋。
chess_found_allows_mate =
    这样对方就有{ $moves ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] { $moves }
    }步杀。
chess_found_promotes =
    { $side }升变为{ $role ->
        [knight] 马
        [bishop] 象
        [rook] 车
       *[queen] 后
    }。
chess_found_takes =
    { $side }吃{ $role ->
        [pawn] 兵
        [knight] 马
        [bishop] 象
        [rook] 车
       *[queen] 后
    }。
chess_found_wins =
    { $side }得{ $role ->
        [pawn] 兵
        [knight] 马
        [bishop] 象
        [rook] 车
       *[queen] 后
    }。
chess_found_wins_for =
    { $side }用{ $paid ->
        [pawn] 兵
        [knight] 马
        [bishop] 象
       *[rook] 车
    }换得{ $won ->
        [knight] 马
        [bishop] 象
        [rook] 车
       *[queen] 后
    }。
chess_found_wins_exchanges = 交换之后{ $side }占了便宜。
chess_found_slower_mate =
    这样也能将杀，但你本来有{ $moves ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] { $moves }
    }步杀。
chess_found_other_mate = 这样也能将杀，但不是本题的解法。
chess_found_not_the_move = 这不是本题要找的着法。
chess_found_has_mate =
    { $side }有{ $moves ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] { $moves }
    }步杀。
chess_found_well_ahead = { $side }大优。
chess_found_better = 看来{ $side }占优。
chess_found_level = 看来是均势。
chess_answers_unclear = { $side }应以{ $reply }。粗略一算，还看不出更多。
chess_answers_missed_mate =
    { $side }应以{ $reply }。看来你仍占优，但你本来有{ $moves ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] { $moves }
    }步杀。
chess_answers_good_too = { $side }应以{ $reply }。你这步看来也不错，但不是本题要找的着法。
chess_answers_edge = { $side }应以{ $reply }。你仍稍优，但看不到明确的胜法。
chess_answers_well_ahead = { $side }应以{ $reply }，取得大优。
chess_answers_mate_gone = { $side }应以{ $reply }，杀棋就没有了。
chess_answers_chance_gone = { $side }应以{ $reply }，机会就没有了。
chess_answers_no_fault = { $side }应以{ $reply }。粗看你这步没有明显问题，但不是本题要找的着法。
