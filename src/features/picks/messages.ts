import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("picks", {
  waitingFor: {
    en: "{captain} is picking.",
    es: "{captain} está eligiendo.",
    pt: "{captain} está escolhendo.",
    tr: "{captain} seçim yapıyor.",
  },
  yourPick: {
    en: "Your pick: {list}\nType a number, top, random or bottom within {seconds} s.",
    es: "Te toca elegir: {list}\nEscribe un número, top, random o bottom en {seconds} s.",
    pt: "Sua vez de escolher: {list}\nDigite um número, top, random ou bottom em {seconds} s.",
    tr: "Seçim sende: {list}\n{seconds} sn içinde bir numara, top, random ya da bottom yaz.",
  },
  picked: {
    en: "{captain} picks {name}.",
    es: "{captain} elige a {name}.",
    pt: "{captain} escolhe {name}.",
    tr: "{captain} seçti: {name}.",
  },
  pickedFor: {
    en: "{captain} did not pick, so the queue decides.",
    es: "{captain} no eligió, así que decide la cola.",
    pt: "{captain} não escolheu, então a fila decide.",
    tr: "{captain} seçim yapmadı, sıraya göre alınıyor.",
  },
  noSuchNumber: {
    en: "Nobody has that number. Pick from: {list}",
    es: "Nadie tiene ese número. Elige entre: {list}",
    pt: "Ninguém tem esse número. Escolha entre: {list}",
    tr: "Bu numarada kimse yok. Şunlardan seç: {list}",
  },
});
