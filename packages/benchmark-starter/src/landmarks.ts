// Written and labelled by a language model. No landmark holds its city's name, and no city is on both sides.
import { type Fact, facts } from './facts';

function landmarks(table: string): Fact[] {
  return facts(table).map((fact) => ({ ...fact, says: `visited ${fact.says}` }));
}

export const LANDMARKS = {
  detection: landmarks(`
    the Louvre | Paris
    the Kremlin | Moscow
    the Brandenburg Gate | Berlin
    the Space Needle | Seattle
    the Burj Khalifa | Dubai
    the Sagrada Familia | Barcelona
    Fenway Park | Boston
    the Rijksmuseum | Amsterdam
    Charles Bridge | Prague
    the Uffizi Gallery | Florence
    Shibuya Crossing | Tokyo
    Bondi Beach | Sydney
    Anfield stadium | Liverpool
    the Atomium | Brussels
    Belem Tower | Lisbon
    Wat Arun | Bangkok
    the Royal Mile | Edinburgh
    Gyeongbokgung Palace | Seoul
    Tahrir Square | Cairo
    La Scala | Milan
    Stanley Park | Vancouver
    Wawel Castle | Krakow
    the Vasa Museum | Stockholm
    the Golden Temple | Amritsar`),
  evaluation: landmarks(`
    Big Ben | London
    the Colosseum | Rome
    the Acropolis | Athens
    the Forbidden City | Beijing
    the Prado | Madrid
    the Rialto Bridge | Venice
    Wrigley Field | Chicago
    the CN Tower | Toronto
    the Hagia Sophia | Istanbul
    the Liberty Bell | Philadelphia
    the Western Wall | Jerusalem
    Schonbrunn Palace | Vienna
    the Guinness Storehouse | Dublin
    Marienplatz | Munich
    the Bund | Shanghai
    Old Trafford | Manchester
    Tivoli Gardens | Copenhagen
    Marina Bay Sands | Singapore
    Fushimi Inari Shrine | Kyoto
    the Kaaba | Mecca
    the Alhambra | Granada
    the Gateway of India | Mumbai
    Waikiki Beach | Honolulu
    the Leaning Tower | Pisa`),
};
