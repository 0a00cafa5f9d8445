import { defineMessages } from "../../room/chat/texts.ts";

export const words = defineMessages("viewer", {
  watch: { en: "Watch", es: "Ver", pt: "Assistir", tr: "İzle" },
  close: { en: "Close", es: "Cerrar", pt: "Fechar", tr: "Kapat" },
  pitch: { en: "The pitch", es: "La cancha", pt: "O campo", tr: "Saha" },
  play: { en: "Play", es: "Reproducir", pt: "Reproduzir", tr: "Oynat" },
  pause: { en: "Pause", es: "Pausar", pt: "Pausar", tr: "Duraklat" },
  speed: { en: "Speed", es: "Velocidad", pt: "Velocidade", tr: "Hız" },
  timeline: { en: "Timeline", es: "Línea de tiempo", pt: "Linha do tempo", tr: "Zaman çizelgesi" },
  goalAt: { en: "Goal at {time}", es: "Gol en {time}", pt: "Gol em {time}", tr: "Gol: {time}" },
  goal: { en: "Goal!", es: "¡Gol!", pt: "Gol!", tr: "Gol!" },
  paused: { en: "Paused", es: "En pausa", pt: "Pausado", tr: "Duraklatıldı" },
  noGame: { en: "No game is running", es: "No hay partido en juego", pt: "Nenhum jogo em andamento", tr: "Oyun yok" },
  chat: { en: "Chat", es: "Chat", pt: "Chat", tr: "Sohbet" },
  noChat: {
    en: "This replay holds no chat.",
    es: "Esta repetición no tiene chat.",
    pt: "Este replay não tem chat.",
    tr: "Bu kayıtta sohbet yok.",
  },
  keys: {
    en: "Space: play · ← →: 5 s · , and . : one frame",
    es: "Espacio: reproducir · ← →: 5 s · , y . : un cuadro",
    pt: "Espaço: reproduzir · ← →: 5 s · , e . : um quadro",
    tr: "Boşluk: oynat · ← →: 5 sn · , ve . : bir kare",
  },
});
