float16_t square(float16_t x)
{
    return x * x; // fault: overflows
}
