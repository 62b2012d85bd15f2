"use strict";
// Keeps the ticks, and rolls what is tapped. It reads only numbers and names that the program wrote into attributes.
(() => {
  for (const sheet of document.querySelectorAll("article")) {
    const boxes = [...sheet.querySelectorAll("input[type=checkbox]")];
    const key = "heldenhaus:" + sheet.dataset.key;
    const nameOf = box => box.getAttribute("aria-label");
    // Some browsers give a local file no storage. The sheet works without.
    try {
      const ticked = JSON.parse(localStorage.getItem(key)) || [];
      boxes.forEach(box => { box.checked = ticked.includes(nameOf(box)); });
      sheet.addEventListener("change", () =>
        localStorage.setItem(key, JSON.stringify(boxes.filter(box => box.checked).map(nameOf))));
    } catch {}
  }

  const acing = sides => {
    const roll = 1 + Math.floor(Math.random() * sides);
    return roll === sides ? roll + acing(sides) : roll;
  };
  const signed = number => (number > 0 ? "+" : "−") + Math.abs(number);
  const result = document.querySelector("output");
  const words = result.dataset;

  // The worst ticked box of a track counts.
  const penaltyOn = sheet => [...sheet.querySelectorAll(".track, .condition")].reduce((sum, track) =>
    sum + Math.min(0, ...[...track.querySelectorAll("input:checked")].map(box => Number(box.dataset.penalty || 0))), 0);

  const rollTrait = button => {
    const own = acing(Number(button.dataset.sides));
    const wild = button.dataset.wild ? acing(Number(button.dataset.wild)) : 0;
    const modifiers = [Number(button.dataset.modifier), penaltyOn(button.closest("article"))];
    const total = Math.max(own, wild) + modifiers[0] + modifiers[1];
    const parts = [own, ...(wild ? [words.wild + " " + wild] : []), ...modifiers.filter(Boolean).map(signed)];
    return (own === 1 && wild === 1 ? words.critical : total) + " (" + parts.join(", ") + ")";
  };

  const rollDamage = button => {
    const dice = button.dataset.dice.split(" ").map(sides => acing(Number(sides)));
    const bonus = Number(button.dataset.modifier);
    return dice.reduce((sum, die) => sum + die, bonus) + " (" + [...dice, ...(bonus ? [signed(bonus)] : [])].join(", ") + ")";
  };

  document.addEventListener("click", event => {
    const button = event.target.closest("button");
    if (button) {
      result.textContent = button.dataset.name + ": " + (button.dataset.dice ? rollDamage(button) : rollTrait(button));
    } else if (event.target === result) {
      result.textContent = "";
    }
  });
})();
