// Stands in for libnvidia-ml.so.1.
//   STANDIN_INIT     what nvmlInit_v2 returns, or "hang" or "crash"
//   STANDIN_DRIVER   "580.178.04 13000"
//   STANDIN_GPUS     "9.0 NVIDIA H200;6.1 GeForce GTX 1080 Ti"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

namespace {

std::string setting(const char *name)
{
    const char *value = std::getenv(name);
    return value ? value : "";
}

std::vector<std::string> &gpus()
{
    static std::vector<std::string> list = [] {
        std::vector<std::string> lines;
        std::istringstream text(setting("STANDIN_GPUS"));
        for (std::string line; std::getline(text, line, ';');)
            lines.push_back(line);
        return lines;
    }();
    return list;
}

} // namespace

extern "C" {

int nvmlInit_v2()
{
    const std::string answer = setting("STANDIN_INIT");
    if (answer == "hang")
        std::this_thread::sleep_for(std::chrono::minutes(2));
    if (answer == "crash")
        std::abort();
    return std::atoi(answer.c_str());
}

int nvmlSystemGetDriverVersion(char *version, unsigned length)
{
    const std::string driver = setting("STANDIN_DRIVER");
    std::snprintf(version, length, "%s", driver.substr(0, driver.find(' ')).c_str());
    return 0;
}

int nvmlSystemGetCudaDriverVersion_v2(int *version)
{
    return std::sscanf(setting("STANDIN_DRIVER").c_str(), "%*s %d", version) == 1 ? 0 : 3;
}

int nvmlDeviceGetCount_v2(unsigned *count)
{
    *count = unsigned(gpus().size());
    return 0;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, std::string **device)
{
    *device = &gpus()[index];
    return 0;
}

int nvmlDeviceGetName(const std::string *device, char *name, unsigned length)
{
    std::snprintf(name, length, "%s", device->substr(device->find(' ') + 1).c_str());
    return 0;
}

int nvmlDeviceGetCudaComputeCapability(const std::string *device, int *major, int *minor)
{
    return std::sscanf(device->c_str(), "%d.%d", major, minor) == 2 ? 0 : 3;
}

int nvmlDeviceGetMemoryInfo(const std::string *, unsigned long long *totalFreeUsed)
{
    totalFreeUsed[0] = 150754820096;
    return 0;
}
}
