import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("bots", {
  help: {
    en: "Sets the bots for your practice: their level, and 1 to 3 players a side.",
    es: "Elige los bots de tu práctica: su nivel y de 1 a 3 jugadores por equipo.",
    pt: "Escolhe os bots do seu treino: o nível e de 1 a 3 jogadores por time.",
    tr: "Antrenman botlarını ayarlar: seviye ve takım başına 1 ile 3 arası oyuncu.",
  },
  easy: { en: "easy", es: "fácil", pt: "fácil", tr: "kolay" },
  normal: { en: "normal", es: "normal", pt: "normal", tr: "normal" },
  hard: { en: "hard", es: "difícil", pt: "difícil", tr: "zor" },
  practice: {
    en: "🤖 {count}v{count} with bots, level: {level}. Change it with !bot easy|normal|hard|off [1–3].",
    es: "🤖 {count}v{count} con bots, nivel: {level}. Cámbialo con !bot easy|normal|hard|off [1–3].",
    pt: "🤖 {count}v{count} com bots, nível: {level}. Mude com !bot easy|normal|hard|off [1–3].",
    tr: "🤖 Botlarla {count}v{count}, seviye: {level}. Değiştirmek için: !bot easy|normal|hard|off [1–3].",
  },
  standsIn: {
    en: "🤖 {name} plays for {side} until a player takes the seat.",
    es: "🤖 {name} juega en el equipo {side} hasta que un jugador ocupe su lugar.",
    pt: "🤖 {name} joga no time {side} até um jogador ocupar a vaga.",
    tr: "🤖 Yerine bir oyuncu gelene kadar {side} takımda {name} oynuyor.",
  },
  off: {
    en: "No bots, then. !bot normal brings one back.",
    es: "Sin bots, entonces. Con !bot normal vuelve uno.",
    pt: "Sem bots, então. !bot normal traz um de volta.",
    tr: "Botlar kapalı. !bot normal bir tanesini geri getirir.",
  },
  notAlone: {
    en: "Bots are for a player who is practising alone.",
    es: "Los bots son para quien practica solo.",
    pt: "Os bots são para quem treina sozinho.",
    tr: "Botlar tek başına antrenman yapan oyuncu içindir.",
  },
  unknownStadium: {
    en: "No bots here: the script cannot read this stadium. An admin can type !map auto.",
    es: "Aquí no hay bots: el script no puede leer este estadio. Un admin puede usar !map auto.",
    pt: "Sem bots aqui: o script não consegue ler este estádio. Um admin pode usar !map auto.",
    tr: "Burada bot yok: betik bu sahayı okuyamıyor. Bir yönetici !map auto yazabilir.",
  },
  notFootball: {
    en: "No bots here: they need a goal for each side and a ball to kick.",
    es: "Aquí no hay bots: necesitan una portería por equipo y una pelota que patear.",
    pt: "Sem bots aqui: eles precisam de um gol para cada time e de uma bola para chutar.",
    tr: "Burada bot yok: her takım için bir kale ve vurulacak bir top gerekir.",
  },
  tooManyDiscs: {
    en: "No bots here: each needs a disc, and this stadium has too few left of the game's 255.",
    es: "Aquí no hay bots: cada uno necesita un disco, y a este estadio le quedan muy pocos de los 255.",
    pt: "Sem bots aqui: cada um precisa de um disco, e restam poucos dos 255 neste estádio.",
    tr: "Burada bot yok: her biri bir disk ister, bu sahada ise 255 diskten yeterince kalmamış.",
  },
});
