#version 450
struct Item { float weight; };
layout(binding = 0) buffer Data { Item items[2]; float total; };
shared float scratch[8];

void add()
{
    total += scratch[1];
}
