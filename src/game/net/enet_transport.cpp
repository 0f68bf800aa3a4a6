#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <iterator>
#include <mutex>
#include <thread>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include <game/net/enet_endpoint.hpp>
#include <game/net/enet_transport.hpp>
#include <game/net/gate.hpp>
#include <game/net/guest_lobby.hpp>

namespace skewfall::game::net {
namespace {

// A guest sends about 35 messages a second, and those of ten seconds can arrive at once. A host passes on three
// guests'.
constexpr EnetLimits host_limits{.peers = 32,
                                 .largest_message = largest_guest_message,
                                 .messages = {.per_second = 100, .burst = 1000},
                                 .bytes = {.per_second = 64'000, .burst = 256'000}};
constexpr EnetLimits guest_limits{.peers = 1,
                                  .largest_message = largest_host_message,
                                  .messages = {.per_second = 400, .burst = 4000},
                                  .bytes = {.per_second = 256'000, .burst = 1'024'000}};

constexpr Milliseconds query_interval{400};
constexpr Milliseconds closing_time{700};

class HostEndpoint final : public EnetEndpoint {
public:
    explicit HostEndpoint(Address address) : EnetEndpoint{address, host_limits} {}

    void advertise(const Advert& advert) override { gate_.advertise(advert); }

private:
    void take_datagram(Address from, std::string_view bytes, Milliseconds now) override {
        if (const std::optional<std::string> answer = gate_.answer(from.ip, bytes, now))
            send_datagram(host().socket, from, *answer);
    }
    bool may_connect(Ip from, std::uint32_t cookie, Milliseconds now) override {
        return gate_.may_connect(from, cookie, now);
    }

    Gate gate_;
};

/// `any_ip` if there is no such machine.
std::future<Ip> look_up(const std::string& name) {
    std::packaged_task<Ip()> task{[name] {
        if (const std::optional<Ip> ip = parse_ip(name)) return *ip;
        const EnetLibrary library;
        ENetAddress address{};
        return enet_address_set_host(&address, name.c_str()) == 0 ? from_enet(address).ip : any_ip;
    }};
    std::future<Ip> found = task.get_future();
    std::thread{std::move(task)}.detach();  // A look-up cannot be cancelled, and nothing may wait for one.
    return found;
}

/// Looks the name up, asks the host for a cookie, and connects with it.
class GuestEndpoint final : public EnetEndpoint {
public:
    GuestEndpoint(Ip own, const Destination& destination, Milliseconds patience)
        : EnetEndpoint{{own, 0}, guest_limits},
          name_{destination.host},
          target_{any_ip, destination.port},
          look_up_{look_up(name_)},
          patience_{patience} {}

private:
    enum class Stage : std::uint8_t { looking_up, asking, connecting, done };

    void tick(Milliseconds now) override {
        if (stage_ == Stage::looking_up && look_up_.wait_for(Milliseconds{0}) == std::future_status::ready) {
            target_.ip = look_up_.get();
            stage_ = Stage::asking;
            if (!is_one_machine(target_.ip)) fail(fmt::format("No machine called {} was found", name_));
        }
        if (stage_ == Stage::asking && now >= next_query_) {
            next_query_ = now + query_interval;
            send_datagram(host().socket, target_, encode_query(nonce_));
        }
        if (has_peers()) stage_ = Stage::done;
        if (stage_ != Stage::done && now > patience_)
            fail(
                fmt::format("No answer from {}. Check the address, that a game is hosted there, and that its firewall "
                            "allows UDP port {}",
                            name_, target_.port));
    }

    void take_datagram(Address from, std::string_view bytes, Milliseconds /*now*/) override {
        const std::optional<Answer> answer = from == target_ ? decode_answer(bytes) : std::nullopt;
        if (stage_ != Stage::asking || !answer || answer->nonce != nonce_) return;
        if (answer->advert.playing) {
            fail(refusal_text({Refusal::begun}));
            return;
        }
        const ENetAddress address = to_enet(target_);
        enet_host_connect(&host(), &address, 1, answer->cookie);
        stage_ = Stage::connecting;
    }

    void fail(std::string why) {
        stage_ = Stage::done;
        report({.kind = Arrival::Kind::closed, .bytes = std::move(why)});
    }

    std::string name_;
    Address target_;
    std::future<Ip> look_up_;
    Milliseconds patience_;
    Stage stage_ = Stage::looking_up;
    std::uint64_t nonce_ = secret_number();
    Milliseconds next_query_{0};
};

/// Runs an endpoint on a thread, which alone touches it.
class ThreadedTransport final : public Transport {
public:
    explicit ThreadedTransport(std::unique_ptr<EnetEndpoint> endpoint) : endpoint_{std::move(endpoint)} {}
    ~ThreadedTransport() override {
        stopping_ = true;
        thread_.join();
    }

    std::vector<Arrival> take_arrivals() override {
        const std::scoped_lock lock{mutex_};
        return std::exchange(arrivals_, {});
    }
    void send(PeerId peer, std::string bytes) override {
        post([this, peer, bytes = std::move(bytes)] { endpoint_->send(peer, bytes); });
    }
    void close(PeerId peer) override {
        post([this, peer] { endpoint_->close(peer); });
    }
    void advertise(Advert advert) override {
        post([this, advert = std::move(advert)] { endpoint_->advertise(advert); });
    }

private:
    void post(std::function<void()> task) {
        const std::scoped_lock lock{mutex_};
        tasks_.push_back(std::move(task));
    }

    /// Hands over `arrivals`, and does what has been posted.
    void trade(std::vector<Arrival> arrivals) {
        std::vector<std::function<void()>> tasks;
        {
            const std::scoped_lock lock{mutex_};
            std::ranges::move(arrivals, std::back_inserter(arrivals_));
            tasks.swap(tasks_);
        }
        for (const auto& task : tasks) task();
    }

    void run() {
        const auto clock = [start = std::chrono::steady_clock::now()] {
            return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - start);
        };
        while (!stopping_) trade(endpoint_->serve(clock()));
        trade({});
        endpoint_->close_all();
        for (const Milliseconds end = clock() + closing_time; endpoint_->has_peers() && clock() < end;)
            std::ignore = endpoint_->serve(clock());
    }

    std::unique_ptr<EnetEndpoint> endpoint_;
    std::mutex mutex_;
    std::vector<std::function<void()>> tasks_;
    std::vector<Arrival> arrivals_;
    std::atomic<bool> stopping_ = false;
    std::thread thread_{[this] { run(); }};  ///< Last, as it uses the rest.
};

}  // namespace

Result<Listener> listen_at(Address address) {
    auto endpoint = std::make_unique<HostEndpoint>(address);
    if (!endpoint->is_open())
        return Diagnostic{.message = fmt::format("UDP port {} is in use, or not allowed", address.port),
                          .remedy = "close the other game that is hosted here, or choose another port with --port"};
    address = endpoint->address();
    return Listener{std::make_unique<ThreadedTransport>(std::move(endpoint)), address};
}

Result<std::unique_ptr<Transport>> connect_to(const Destination& destination, JoinOptions options) {
    const bool to_loopback = is_loopback(parse_ip(destination.host).value_or(any_ip));
    if (options.loopback_only && !to_loopback)
        return Diagnostic{.message = "only games on this machine can be joined", .remedy = "join 127.0.0.1"};
    auto endpoint = std::make_unique<GuestEndpoint>(to_loopback ? loopback_ip : any_ip, destination, options.patience);
    if (!endpoint->is_open()) return Diagnostic{.message = "the system gave no UDP socket"};
    return std::unique_ptr<Transport>{std::make_unique<ThreadedTransport>(std::move(endpoint))};
}

}  // namespace skewfall::game::net
