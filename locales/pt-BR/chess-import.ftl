chess_import_unreadable = o arquivo não pode ser lido
chess_import_empty = o arquivo está vazio
chess_import_unknown_format = isto não é JSON, PGN, EPD, CSV nem arquivo do Lucas Chess: não começa com uma posição de xadrez
chess_import_zip = isto é um ZIP ou uma planilha: descompacte ou salve como CSV
chess_import_spreadsheet = isto é uma planilha: salve como CSV
chess_import_archive = isto é um arquivo { $kind }: descompacte antes
chess_import_damaged_archive = os dados compactados estão danificados ou incompletos, então baixe de novo
chess_import_large_window = descompactá-lo exige mais de { $limit } MB de memória, então descompacte antes
chess_import_json_cut_short = o JSON tem um erro na linha { $line }: o arquivo acaba antes do último colchete ou chave
chess_import_json_text_after_end = o JSON tem um erro na linha { $line }: há mais texto depois do fim
chess_import_json_no_name = o JSON tem um erro na linha { $line }: aqui deveria haver um nome entre aspas e dois-pontos
chess_import_json_no_value = o JSON tem um erro na linha { $line }: aqui deveria haver um valor
chess_import_json_bad_value = o JSON tem um erro na linha { $line }: este valor é inválido, grande demais ou aninhado demais
chess_import_json_unclosed_quote = o JSON tem um erro na linha { $line }: há aspas que não se fecham
chess_import_not_puzzles = este JSON não é uma lista de problemas nem uma coleção com uma lista “puzzles”
chess_import_no_moves_column = o cabeçalho da linha { $line } não tem a coluna “Moves”
chess_import_long_entry = o item da linha { $line } passa do limite de { $limit } MB
chess_import_too_large = o arquivo passa do limite de { $limit } GB de texto
chess_import_too_many_puzzles =
    o arquivo passa do limite de { $limit ->
        [1] { $limit } milhão
       *[other] { $limit } milhões
    } de problemas
chess_import_languages = as letras das peças servem para { $languages }, e os lances mudam conforme o idioma
chess_import_english = Inglês ({ $letters })
chess_import_german = Alemão ({ $letters })
chess_import_dutch = Holandês ({ $letters })
chess_import_french = Francês ({ $letters })
chess_import_spanish = Espanhol ou italiano ({ $letters })
chess_import_bad_move = “{ $text }” { $fault }
chess_import_null_move = um lado passa a vez, o que as regras não permitem
chess_import_no_moves = não tem lances
chess_import_only_opponents_move = o único lance é do adversário
chess_import_long_line = uma linha tem mais de { $limit } lances
chess_import_too_many_parts = tem mais de { $limit } lances ou valores
chess_import_too_much_text = tem mais de { $limit } KB de texto
chess_import_repeated_id = um problema anterior já tem o id “{ $id }”
chess_import_not_standard = é { $name }, e não xadrez tradicional
chess_import_no_fen = não tem a tag FEN, então é uma partida inteira, e não um problema
chess_import_no_best_move = não indica o melhor lance (bm)
chess_import_unclosed_comment = o “{ "{" }” de um comentário não se fecha
chess_import_unclosed_variation = o “(” de uma variante não se fecha
chess_import_unopened_variation = um “)” não fecha nenhuma variante
chess_import_too_deep = as variantes ou os colchetes têm mais de { $limit } níveis de aninhamento
chess_import_invalid_json = o JSON é inválido na linha { $line }
chess_import_not_an_object = não é um objeto JSON
chess_import_not_text = o campo “{ $field }” não é texto
chess_import_not_texts = o campo “{ $field }” não é uma lista de textos
chess_import_not_objects = o campo “{ $field }” não é uma lista de objetos
chess_import_unknown_difficulty = a dificuldade, “{ $name }”, não é beginner, intermediate nem advanced
chess_import_line = linha { $line }
chess_import_game_at_line = partida { $number }, linha { $line }
chess_import_puzzle_at_line = problema { $number }, linha { $line }
chess_import_named_place = { $place } (“{ $name }”)
chess_import_skipped = Item ignorado – { $place }: { $fault }
chess_import_variant_left_out = Variante omitida – { $place }: { $fault }
chess_import_tally =
    { $imported ->
        [1] { $imported } problema importado
       *[other] { $imported } problemas importados
    }{ $skipped ->
        [0] { "" }
        [1] , { $skipped } ignorado
       *[other] , { $skipped } ignorados
    }{ $filtered ->
        [0] { "" }
       *[other] , { $filtered } fora do filtro
    }{ $variants ->
        [0] { "" }
        [1] , { $variants } variante omitida
       *[other] , { $variants } variantes omitidas
    }
chess_import_not_a_number = “{ $text }” não é um número inteiro.
chess_import_ratings_crossed = O rating mínimo é maior que o máximo.
chess_import_forge_refused = não foi possível importar { $file }: { $cause }
chess_import_forge_choose_language = não foi possível importar { $file }: { $cause }. Indique qual com --language (en, de, nl, fr, es ou it)
chess_import_forge_no_puzzle = { $file } não tem problemas para importar
