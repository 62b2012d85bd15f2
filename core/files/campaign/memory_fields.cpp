#include "core/files/campaign/household_fields.h"

namespace heldenhaus::json {

void fields(auto& io, Is<EventMemory> auto& each) {
    io.required("event", each.event);
    io.bounded("times", each.hearing.times, notNegative);
    io.bounded("day", each.hearing.day, counter);
}

void read(const Node& node, HouseMemory& memory) {
    std::vector<EventMemory> records;
    read(node, records);
    memory = HouseMemory(records);
}

Output write(const HouseMemory& memory) { return write(memory.records()); }

} // namespace heldenhaus::json
