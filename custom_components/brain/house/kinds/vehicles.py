"""Cars, whose climate, lights, locks and switches are no part of the house."""

from typing import Final

from .facts import Facts, any_of, words

VEHICLE_PLATFORMS: Final = frozenset(
    """
    audiconnect bmw_connected_drive byd_vehicle cardata cupra_we_connect fordpass ha_kia_hyundai
    jlrincontrol kia_uvo leafspy lucidmotors mazda mbapi2020 mg_saic myskoda nissan_connect
    nissan_leaf polestar_api porscheconnect pycupra renault rivian seatconnect skodaconnect
    smartcar smarthashtag starline stellantis_vehicles subaru tesla_custom tesla_fleet teslemetry
    tessie toyota toyota_na uconnect volkswagen_we_connect_id volkswagencarnet volvo volvo_cars
    volvooncall zeekr_ev
    """.split()  # noqa: SIM905
)
# Not Honda, Hyundai, Mitsubishi or Tesla, which are also on air conditioners and radiator valves.
_MAKERS: Final = any_of(
    "audi bmw cadillac chevrolet citroen cupra dacia fiat ford jaguar jeep kia land_rover lexus "
    "mazda mercedes nissan opel peugeot polestar porsche renault rivian skoda subaru toyota "
    "vauxhall volkswagen volvo"
)
_TESLAS: Final = any_of("model_[3sxy] cybertruck roadster")
_CHARGERS: Final = any_of("*charger* wallbox wall_connector")
_PLACES: Final = frozenset({"car", "cars", "vehicle", "vehicles"})


def is_vehicle(facts: Facts) -> bool:
    """Tell whether an entity is on a vehicle. A plug or a charger named after one is not."""
    maker, model = words(facts.manufacturer), words(facts.model)
    # It reports where it is, and has a lock or counts its miles.
    travels = facts.has_sibling("device_tracker") and (
        {("lock", None), ("sensor", "distance")} & facts.siblings
    )
    return bool(
        facts.platform in VEHICLE_PLATFORMS
        or (_MAKERS.search(maker) and not _CHARGERS.search(model))
        or ("tesla" in maker and _TESLAS.search(model))
        or (travels and (facts.domain == "climate" or facts.has_sibling("climate")))
        or (facts.domain == "climate" and words(facts.area_name) in _PLACES)
    )
