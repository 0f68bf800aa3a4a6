#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <tuple>
#include <typeindex>
#include <unordered_map>
#include <utility>
#include <vector>

#include <skewfall/scene/entity.hpp>

namespace skewfall::detail {

/// The entities that have one type of component: a sparse set.
class Owners {
public:
    Owners() = default;
    Owners(const Owners&) = delete;
    Owners& operator=(const Owners&) = delete;
    virtual ~Owners() = default;

    [[nodiscard]] const std::vector<Entity>& entities() const { return packed_; }

    [[nodiscard]] bool contains(Entity entity) const {
        return entity.index < places_.size() && place(entity) < packed_.size() && packed_[place(entity)] == entity;
    }

    void erase(Entity entity) {
        if (!contains(entity)) return;
        const std::uint32_t hole = place(entity);
        packed_[hole] = packed_.back();
        places_[packed_[hole].index] = hole;
        packed_.pop_back();
        fill_from_back(hole);
    }

protected:
    [[nodiscard]] std::uint32_t place(Entity entity) const { return places_[entity.index]; }

    void append(Entity entity) {
        if (entity.index >= places_.size()) places_.resize(std::size_t{entity.index} + 1);
        places_[entity.index] = static_cast<std::uint32_t>(packed_.size());
        packed_.push_back(entity);
    }

private:
    virtual void fill_from_back(std::uint32_t hole) = 0;

    std::vector<std::uint32_t> places_;  ///< By entity index. Stale entries are harmless: `packed_` has the last word.
    std::vector<Entity> packed_;
};

/// Every component of one type, packed in the order of their owners.
template <class T> class Pool final : public Owners {
public:
    T& set(Entity entity, T component) {
        if (contains(entity)) return of(entity) = std::move(component);
        values_.push_back(std::move(component));
        append(entity);
        return values_.back();
    }

    [[nodiscard]] T& of(Entity owner) { return values_[place(owner)]; }
    [[nodiscard]] T* find(Entity entity) { return contains(entity) ? &values_[place(entity)] : nullptr; }
    [[nodiscard]] const T* find(Entity entity) const { return contains(entity) ? &values_[place(entity)] : nullptr; }

private:
    void fill_from_back(std::uint32_t hole) override {
        if (hole + 1 != values_.size()) values_[hole] = std::move(values_.back());
        values_.pop_back();
    }

    std::vector<T> values_;
};

/// A pool for each type of component.
class Components {
public:
    template <class T> Pool<T>& pool() {
        std::unique_ptr<Owners>& found = pools_[typeid(T)];
        if (!found) found = std::make_unique<Pool<T>>();
        return static_cast<Pool<T>&>(*found);
    }

    template <class T> [[nodiscard]] const Pool<T>* existing_pool() const {
        const auto found = pools_.find(typeid(T));
        return found == pools_.end() ? nullptr : static_cast<const Pool<T>*>(found->second.get());
    }

    void erase(Entity entity) {
        for (const auto& [type, owners] : pools_) owners->erase(entity);
    }

private:
    std::unordered_map<std::type_index, std::unique_ptr<Owners>> pools_;
};

/// Walks the smallest of some pools, stopping at the entities that are in all. It goes from the back, so that
/// erasing the present entity moves only one that has been seen, and new ones are not seen.
template <class... Ts> class Join {
public:
    explicit Join(Pool<Ts>&... pools)
        : pools_{&pools...},
          lead_{std::min({&pools.entities()...}, [](const auto* a, const auto* b) { return a->size() < b->size(); })},
          left_{lead_->size()} {
        skip_strangers();
    }

    [[nodiscard]] Join begin() const { return *this; }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
    bool operator==(std::default_sentinel_t /*end*/) const { return left_ == 0; }

    std::tuple<Entity, Ts&...> operator*() const { return {present(), std::get<Pool<Ts>*>(pools_)->of(present())...}; }

    Join& operator++() {
        left_ = std::min(left_ - 1, lead_->size());
        skip_strangers();
        return *this;
    }

private:
    [[nodiscard]] Entity present() const { return (*lead_)[left_ - 1]; }

    void skip_strangers() {
        while (left_ > 0 && !(std::get<Pool<Ts>*>(pools_)->contains(present()) && ...)) --left_;
    }

    std::tuple<Pool<Ts>*...> pools_;
    const std::vector<Entity>* lead_;
    std::size_t left_;
};

}  // namespace skewfall::detail
