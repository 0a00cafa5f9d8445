const en = {
  help: "Sets the bots for your practice: their level, and 1 to 3 players a side.",
  levels: { easy: "easy", normal: "normal", hard: "hard" },
  against: (level: string, count: number) =>
    `🤖 ${count}v${count} with bots, level: ${level}. Change it with !bot easy|normal|hard|off [1–3].`,
  off: "No bots, then. !bot normal brings one back.",
  notAlone: "Bots are for a player who is practising alone.",
  unknownStadium: "No bots here: they play only on a stadium that the script loaded. An admin can type !map auto.",
  notFootball: "No bots here: they need a goal for each side and a ball to kick.",
  tooManyDiscs: "No bots here: each needs a disc, and this stadium has too few left of the game's 255.",
};

const es: typeof en = {
  help: "Elige los bots de tu práctica: su nivel y de 1 a 3 jugadores por equipo.",
  levels: { easy: "fácil", normal: "normal", hard: "difícil" },
  against: (level, count) =>
    `🤖 ${count}v${count} con bots, nivel: ${level}. Cámbialo con !bot easy|normal|hard|off [1–3].`,
  off: "Sin bots, entonces. Con !bot normal vuelve uno.",
  notAlone: "Los bots son para quien practica solo.",
  unknownStadium: "Aquí no hay bots: solo juegan en un estadio cargado por el script. Un admin puede usar !map auto.",
  notFootball: "Aquí no hay bots: necesitan una portería por equipo y una pelota que patear.",
  tooManyDiscs: "Aquí no hay bots: cada uno necesita un disco, y a este estadio le quedan muy pocos de los 255.",
};

const pt: typeof en = {
  help: "Escolhe os bots do seu treino: o nível e de 1 a 3 jogadores por time.",
  levels: { easy: "fácil", normal: "normal", hard: "difícil" },
  against: (level, count) =>
    `🤖 ${count}v${count} com bots, nível: ${level}. Mude com !bot easy|normal|hard|off [1–3].`,
  off: "Sem bots, então. !bot normal traz um de volta.",
  notAlone: "Os bots são para quem treina sozinho.",
  unknownStadium: "Sem bots aqui: eles só jogam em um estádio carregado pelo script. Um admin pode usar !map auto.",
  notFootball: "Sem bots aqui: eles precisam de um gol para cada time e de uma bola para chutar.",
  tooManyDiscs: "Sem bots aqui: cada um precisa de um disco, e restam poucos dos 255 neste estádio.",
};

const tr: typeof en = {
  help: "Antrenman botlarını ayarlar: seviye ve takım başına 1 ile 3 arası oyuncu.",
  levels: { easy: "kolay", normal: "normal", hard: "zor" },
  against: (level, count) =>
    `🤖 Botlarla ${count}v${count}, seviye: ${level}. Değiştirmek için: !bot easy|normal|hard|off [1–3].`,
  off: "Botlar kapalı. !bot normal bir tanesini geri getirir.",
  notAlone: "Botlar tek başına antrenman yapan oyuncu içindir.",
  unknownStadium: "Burada bot yok: yalnızca betiğin yüklediği sahada oynarlar. Bir yönetici !map auto yazabilir.",
  notFootball: "Burada bot yok: her takım için bir kale ve vurulacak bir top gerekir.",
  tooManyDiscs: "Burada bot yok: her biri bir disk ister, bu sahada ise 255 diskten yeterince kalmamış.",
};

export const practiceMessages = { en, es, pt, tr };
