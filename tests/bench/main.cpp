#include "tests/bench/report.h"

int main(int argc, char **argv)
{
    return flipwise::bench::runAndReport(argc, argv);
}
