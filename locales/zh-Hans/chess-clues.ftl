chess_placed =
    { $square }{ $role ->
        [pawn] 兵
        [knight] 马
        [bishop] 象
        [rook] 车
        [queen] 后
       *[king] 王
    }
chess_clue = { $prize }{ $feature }
chess_prize_mate =
    { $side }有{ $moves ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] { $moves }
    }步杀。
chess_prize_promotion = 一个兵就能决定胜负。
chess_prize_piece =
    你可以得{ $role ->
        [knight] 马
        [bishop] 象
        [rook] 车
       *[queen] 后
    }。
chess_prize_material = 你可以赢得子力。
chess_prize_best_move = 有一步棋明显最好。
chess_prize_hold = 有一步棋能守住。
chess_feature_mate_threat = 对方威胁在{ $square }将杀。
chess_feature_mate_to_threaten = 在{ $square }做杀，对方很难应付。
chess_feature_attacked = 你的{ $piece }正受到攻击。
chess_feature_in_check =
    { $count ->
        [1] 你只有一种应将方法。
       *[other] 比较一下你的{ $count }种应将方法。
    }
chess_feature_fork = 可以同时攻击{ $piece }和{ $other }。
chess_feature_in_line = { $piece }和{ $other }在同一条线上。
chess_feature_pinned = { $piece }挡在王前，被牵制住了。
chess_feature_masked = 你的{ $piece }瞄着{ $other }，中间隔着一个你自己的棋子。
chess_feature_overworked = { $piece }守着{ $square }。逼它走开。
chess_feature_defender = { $piece }守着{ $square }。要是没有它呢？
chess_feature_distant_guard = { $piece }保护着{ $other }，但这条线可以切断。
chess_feature_lure = 可以把{ $piece }引到更差的位置。
chess_feature_needs_room = 你的{ $piece }需要空间，却被自己的棋子挡住了。
chess_feature_x_ray = 你的{ $piece }隔着对方的棋子瞄着{ $square }。
chess_feature_recapture = 不必急着在{ $square }吃回。
chess_feature_trapped = { $piece }没多少安全的格子可去。
chess_feature_loose = { $piece }没有保护。
chess_feature_target = { $piece }并不像看上去那么安全。
chess_feature_runner = 你的{ $square }兵离底线还有{ $steps }步。
chess_feature_king_shut_in = { $square }王无路可走。
chess_feature_king_flights = { $square }王只能走到{ $flights }。
chess_feature_key_square = 想想{ $square }格上能有什么手段。
chess_task_defend = 找出唯一能守住的着法。
chess_comment_with_reason = { $finding }{ $reason }
chess_reason_covers = { $piece }控制着{ $square }。
chess_reason_pinned = 你的{ $piece }被牵制，吃不了它。
chess_reason_left_its_post = 你的{ $piece }原本守着{ $square }。
chess_reason_opened_line = 你这步棋给{ $piece }让出了通往{ $square }的路。
chess_reason_still_attacked = 你的{ $piece }仍在受攻击。
chess_reason_still_threatened = 对方早已威胁在{ $square }将杀。
chess_reason_forks = 你的{ $piece }和{ $other }被捉双。
chess_reason_king_escapes = 王逃到了{ $square }。
chess_reason_blocks_check = { $piece }垫将。
chess_reason_only_trades = { $piece }会吃回，这只是兑子。
chess_reason_saved = { $piece }已经脱险。
chess_reason_guards = { $piece }现在守住了{ $square }。
chess_reason_closes_line = { $piece }堵住了你需要的线路。
chess_reason_makes_room = 王现在可以逃往{ $square }。
chess_reason_checks_first = 你还没来得及动手，{ $piece }就抢先将军。
chess_reason_unpinned = { $piece }摆脱了牵制。
chess_caption = { $scene }，{ $standing }
chess_scene_facing_mate = 面临将杀
chess_scene_in_check = 正被将军
chess_scene_attacked =
    { $role ->
        [knight] 马被捉
        [bishop] 象被捉
        [rook] 车被捉
       *[queen] 后被捉
    }
chess_scene_duel =
    { $ours ->
        [knight] 马
        [bishop] 象
        [rook] 车
       *[queen] 后
    }对{ $theirs ->
        [knight] 马
        [bishop] 象
        [rook] 车
       *[queen] 后
    }
chess_scene_king_in_the_centre = 王在中路
chess_scene_opposite_wings = 异向易位
chess_scene_opening = 开局阶段
chess_scene_heavy_pieces = 重子局面
chess_scene_queens_off = 无后局面
chess_scene_open_board = 开放局面
chess_scene_closed_board = 多兵局面
chess_standing_level = 子力均等
chess_standing_pawns =
    { $side ->
        [up] 多
       *[down] 少
    }{ $count ->
        [1] 一
        [2] 两
        [3] 三
       *[other] { $count }
    }兵
chess_standing_points =
    子力{ $side ->
        [up] 多
       *[down] 少
    }{ $count }分
chess_standing_exchange =
    { $side ->
        [up] 多
       *[down] 少
    }半子
chess_standing_piece =
    { $side ->
        [up] 多
       *[down] 少
    }一子
chess_standing_rook =
    { $side ->
        [up] 多
       *[down] 少
    }一车
chess_standing_queen =
    { $side ->
        [up] 多
       *[down] 少
    }一后
