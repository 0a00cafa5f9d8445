import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("stalls", {
  kickOffNudged: {
    en: "The kick-off was not taken: play is on.",
    es: "Nadie hizo el saque: el juego está en marcha.",
    pt: "Ninguém deu a saída: o jogo está valendo.",
    tr: "Santra yapılmadı: oyun başladı.",
  },
  pauseOver: {
    en: "A match has 3 minutes of pause at most: play goes on.",
    es: "Un partido tiene 3 minutos de pausa como máximo: el juego sigue.",
    pt: "Uma partida tem no máximo 3 minutos de pausa: o jogo continua.",
    tr: "Bir maçta en çok 3 dakika mola olur: oyun devam ediyor.",
  },
  keepTabVisible: {
    en: "The game is running in jumps. Keep the host's browser tab visible.",
    es: "El juego avanza a saltos. Mantén visible la pestaña del host.",
    pt: "O jogo está andando aos saltos. Mantenha a aba do host visível.",
    tr: "Oyun takılarak ilerliyor. Host sekmesini görünür tut.",
  },
  clockWillNotStart: {
    en: "The ball will not come into play, so the match ends at its score.",
    es: "La pelota no entra en juego: el partido termina con su marcador.",
    pt: "A bola não entra em jogo: a partida termina com o placar.",
    tr: "Top oyuna girmiyor: maç skoruyla bitiyor.",
  },
  ballRestored: {
    en: "Nobody has reached the ball for a while: it is back on its spot.",
    es: "Nadie llegaba a la pelota: vuelve a su punto.",
    pt: "Ninguém alcançava a bola: ela volta ao seu ponto.",
    tr: "Topa bir süredir kimse ulaşamadı: top yerine kondu.",
  },
});
