sudoku_kind = Tipo
sudoku_kind_classic = Clássico
sudoku_rule_classic = Cada linha, coluna e bloco tem cada número uma vez.
sudoku_rule_regions = Cada linha, coluna e região contornada tem cada número uma vez.
sudoku_kind_rule_killer = Os números de cada gaiola tracejada são diferentes e dão a soma dela.
sudoku_kind_rule_x = As duas grandes diagonais também têm cada número uma vez.
sudoku_variant_level = { $kind } · Nível { $level }
sudoku_variant_unrated = Variante sem dicas
sudoku_killer_level_meaning =
    { $level ->
        [1] Muitas pistas e combinações simples.
        [2] Algumas pistas e a regra do 45.
        [3] Sem pistas. Internas e externas.
        [4] Sem pistas. Gaiolas maiores e conflitos.
       *[5] Sem pistas. Somas longas e padrões difíceis.
    }
sudoku_variant_level_meaning =
    { $level ->
        [1] Muitas pistas. Bastam únicos ocultos.
        [2] Únicos nus e primeiros padrões.
        [3] Interseções e pares.
        [4] Poucas pistas. Trios, peixes e wings.
       *[5] Poucas pistas. Padrões difíceis e cadeias.
    }
sudoku_rules = Regras
sudoku_strip_idle = Escolha uma célula e veja as combinações.
sudoku_cage_summary = { $sum } em { $count }
sudoku_sum = Soma { $sum }
sudoku_sum_so_far =
    Soma { $sum } + { $count ->
        [1] { $count } célula vazia
       *[other] { $count } células vazias
    }
sudoku_combinations = As combinações da gaiola
sudoku_strike_combination = Riscar { $digits }
sudoku_no_combination = Nenhuma combinação cabe
sudoku_finish = Já resolvi
sudoku_daily_killer_level = Killer do dia · Nível { $level }
sudoku_front_killer = Gaiolas e somas, mais difícil ao longo da semana
sudoku_games_daily_killer = Killer do dia · { $date }
sudoku_set_by = De { $setter }
sudoku_rules_as_known = As regras que o Triptych conhece
sudoku_judged_by_solution = Dicas, candidatos e marcas de conflito estão desativados. Seus números só são comparados com a solução do autor.
sudoku_judged_by_nobody = Dicas, candidatos, marcas de conflito e Conferir estão desativados. O sudoku veio sem solução, então é você quem diz quando ele está resolvido.
sudoku_variant_rated = Solução única. Dificuldade { $rating }; o passo mais difícil é { $technique }.
sudoku_variant_beyond_hints = Solução única. Talvez as dicas precisem revelar uma célula no caminho.
sudoku_play_without_hints = Jogar sem dicas
sudoku_rules_unknown = Dicas e candidatos estão desativados, pois o Triptych não conhece todas as regras deste sudoku.
sudoku_no_solution_to_check = Este sudoku veio sem solução para conferir.
sudoku_copy_f_puzzles = Copiar link f-puzzles
sudoku_import_row_variant = Linha { $line } · { $kind }
sudoku_finished_unjudged = Concluído
sudoku_unrated_sets_no_bests = Um sudoku sem dicas não tem nível nem vale recorde.
sudoku_mark_unrated = Sem nível
sudoku_history_other_kinds = Outras variantes
sudoku_killer_not_begun = O Killer do dia começa em { $day }.
sudoku_replay_not_kept = Esse sudoku não está mais guardado. Só dá para repetir os 20 últimos de cada variante.

sudoku_cell_cage =
    { $count ->
        [1] gaiola de { $sum }, sozinha
       *[other] gaiola de { $sum } com { $others }
    }
sudoku_cell_cage_no_sum =
    { $count ->
        [1] gaiola de uma célula
       *[other] gaiola sem soma com { $others }
    }
sudoku_cell_diagonal_falling = na diagonal que desce da esquerda
sudoku_cell_diagonal_rising = na diagonal que sobe da esquerda
sudoku_cell_extra_region = região sombreada com { $others }
sudoku_cell_thermometer =
    { $place ->
        [1] bulbo do termômetro { $cells }
       *[other] célula { $place } de { $count } do termômetro { $cells }
    }
sudoku_cell_arrow_circle = círculo { $circle } da seta { $cells }
sudoku_cell_arrow = na seta { $cells }, que sai do círculo { $circle }
sudoku_cell_white_dot =
    { $by ->
        [1] ponto branco com { $other }
       *[other] ponto branco de valor { $by } com { $other }
    }
sudoku_cell_black_dot =
    { $by ->
        [2] ponto preto com { $other }
       *[other] ponto preto de valor { $by } com { $other }
    }
sudoku_cell_xv =
    { $sum ->
        [5] V com { $other }
       *[other] X com { $other }
    }
sudoku_cell_odd = ímpar
sudoku_cell_even = par
sudoku_cell_shaded = sombreada pelo autor
sudoku_cell_drawn =
    { $figure ->
       *[line] traço desenhado por { $cells }
        [cage] gaiola desenhada em volta de { $cells }
        [circle] círculo desenhado em { $cells }
        [rectangle] retângulo desenhado em { $cells }
        [text] texto em { $cells }
    }
sudoku_cell_drawn_label = { $drawn }: { $label }
